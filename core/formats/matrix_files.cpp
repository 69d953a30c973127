#include "core/formats/matrix_files.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <QFile>
#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>
#include <algorithm>
#include <bit>
#include <cmath>

#include "core/base/error.h"
#include "core/base/large_buffer.h"
#include "core/formats/write_file.h"

namespace likeness {
namespace {

static_assert(std::endian::native == std::endian::little, "Arrays are written as they lie in memory.");

constexpr QByteArrayView npySignature = "\x93NUMPY";
constexpr qint64 longestHeader = 65535;

/// Turns `count` values of a file into floats.
using Decoder = void (*)(const char* bytes, std::size_t count, bool bigEndian, float* values);

/// Reads one value of a type that a float may not hold.
using WideDecoder = double (*)(const char* bytes, bool bigEndian);

template <class Value, class Result = double>
Result decodeOne(const char* bytes, bool bigEndian) {
  return static_cast<Result>(bigEndian ? qFromBigEndian<Value>(bytes) : qFromLittleEndian<Value>(bytes));
}

template <class Value>
void decodeNumbers(const char* bytes, std::size_t count, bool bigEndian, float* values) {
  for (std::size_t i = 0; i < count; ++i, bytes += sizeof(Value))
    values[i] = decodeOne<Value, float>(bytes, bigEndian);
}

/// How an array's values lie in the rest of its file. The defaults are those of a PSB matrix.
struct ArrayLayout {
  qint64 rows = 0;
  qint64 columns = 0;
  qint64 valueSize = sizeof(float);
  Decoder decoder = decodeNumbers<float>;
  bool bigEndian = false;
  bool columnMajor = false;
  WideDecoder wideDecoder = nullptr;
};

[[noreturn]] void refuse(const QFile& file, const Text& cause) {
  throw Error(Text::tr("Cannot read %1: %2").arg(file.fileName().toStdString()).arg(cause));
}

void open(QFile& file) {
  if (!file.open(QIODevice::ReadOnly)) refuse(file, Text::tr("%1.").arg(file.errorString().toStdString()));
  if (file.isSequential()) refuse(file, Text::tr("it is a pipe or a device, not a file."));
}

/// Null for a type that is no real number.
Decoder decoderFor(const QString& type) {
  static const QHash<QString, Decoder> decoders{
      {"f2", decodeNumbers<qfloat16>}, {"f4", decodeNumbers<float>},   {"f8", decodeNumbers<double>},
      {"b1", decodeNumbers<quint8>},   {"i1", decodeNumbers<qint8>},   {"i2", decodeNumbers<qint16>},
      {"i4", decodeNumbers<qint32>},   {"i8", decodeNumbers<qint64>},  {"u1", decodeNumbers<quint8>},
      {"u2", decodeNumbers<quint16>},  {"u4", decodeNumbers<quint32>}, {"u8", decodeNumbers<quint64>}};
  return decoders.value(type);
}

/// Null for a type that a float holds exactly.
WideDecoder wideDecoderFor(const QString& type) {
  static const QHash<QString, WideDecoder> decoders{{"f8", decodeOne<double>},
                                                    {"i4", decodeOne<qint32>},
                                                    {"i8", decodeOne<qint64>},
                                                    {"u4", decodeOne<quint32>},
                                                    {"u8", decodeOne<quint64>}};
  return decoders.value(type);
}

/// The Python dictionary that follows the signature, the version and its own length.
QString readHeader(QFile& file) {
  if (file.peek(2) == "PK") {
    refuse(file, Text::tr("it is an archive, such as .npz. Save one array with numpy.save."));
  }
  const QByteArray start = file.read(npySignature.size() + 2);
  if (!start.startsWith(npySignature)) refuse(file, Text::tr("it is not a NumPy .npy file."));
  quint32 length = 0;
  file.read(reinterpret_cast<char*>(&length), start.mid(npySignature.size()).startsWith('\1') ? 2 : 4);
  if (length == 0 || length > std::min(longestHeader, file.bytesAvailable())) {
    refuse(file, Text::tr("its header is damaged or cut off."));
  }
  return QString::fromLatin1(file.read(length));
}

ArrayLayout readLayout(QFile& file) {
  const QString header = readHeader(file);
  const auto field = [&](const QString& key, const QString& value) {
    return QRegularExpression(R"(['"])" + key + R"(['"]\s*:\s*)" + value).match(header);
  };
  const auto order = field("fortran_order", "(True|False)");
  const auto shape = field("shape", R"(\(([\d\s,L]*)\))");
  if (!order.hasMatch() || !shape.hasMatch()) refuse(file, Text::tr("its header is damaged or cut off."));

  const auto type = field("descr", R"(['"]([<>|=]?)([a-z](\d+))['"])");
  const Decoder decoder = decoderFor(type.captured(2));
  if (decoder == nullptr) {
    refuse(file, Text::tr("it does not hold plain real numbers. Save it with astype(\"float32\")."));
  }

  QStringList sides = shape.captured(1).split(QRegularExpression(R"([\s,L]+)"), Qt::SkipEmptyParts);
  if (sides.size() == 1) sides.prepend("1");
  if (sides.size() != 2) {
    refuse(file,
           Text::tr("it has %1 dimensions, and should have two: one row for each vector.").arg(sides.size()));
  }
  std::array<bool, 2> fits{};
  const ArrayLayout layout{
      sides[0].toInt(fits.data()), sides[1].toInt(&fits[1]),    type.captured(3).toInt(),        decoder,
      type.captured(1) == ">",     order.captured(1) == "True", wideDecoderFor(type.captured(2))};
  if (!fits[0] || !fits[1] || layout.rows * layout.columns > file.bytesAvailable() / layout.valueSize) {
    refuse(file, Text::tr("it is cut off: its header promises %1 × %2 values.")
                     .arg(sides[0].toStdString())
                     .arg(sides[1].toStdString()));
  }
  if (layout.columns == 0 && layout.rows > 0) refuse(file, Text::tr("its rows hold no values."));
  return layout;
}

Matrix readValues(QFile& file, const ArrayLayout& layout) {
  Matrix values = layout.columnMajor ? largeMatrix(layout.columns, layout.rows)
                                     : largeMatrix(layout.rows, layout.columns);
  const bool native = layout.decoder == decodeNumbers<float> && !layout.bigEndian;
  constexpr qint64 chunk = 1 << 16;
  std::vector<char> bytes(native ? 0 : chunk * layout.valueSize);
  for (qint64 done = 0; done < values.size(); done += chunk) {
    const qint64 count = std::min<qint64>(chunk, values.size() - done);
    char* target = native ? reinterpret_cast<char*>(values.data() + done) : bytes.data();
    if (file.read(target, count * layout.valueSize) != count * layout.valueSize) {
      refuse(file, Text::tr("%1.").arg(file.errorString().toStdString()));
    }
    if (!native) layout.decoder(target, count, layout.bigEndian, values.data() + done);
  }
  if (layout.columnMajor) values.transposeInPlace();
  return values;
}

/// The distances themselves if floats hold them, and otherwise their ranks, which have the same order and
/// ties.
void narrowInOrder(std::vector<std::pair<double, qint64>>& distances, float* narrowed) {
  bool exact = true;
  for (const auto& [distance, column] : distances) {
    narrowed[column] = static_cast<float>(distance);
    if (std::isnan(distance)) return;
    exact = exact && narrowed[column] == distance;
  }
  if (exact) return;
  std::ranges::sort(distances, {}, [](const auto& each) { return each.first; });
  float rank = 0;
  for (std::size_t place = 0; place < distances.size(); ++place) {
    if (place > 0 && distances[place].first != distances[place - 1].first) ++rank;
    narrowed[distances[place].second] = rank;
  }
}

Matrix readWideDistances(QFile& file, const ArrayLayout& layout) {
  const qint64 size = layout.rows;
  const auto* bytes = reinterpret_cast<const char*>(file.map(file.pos(), size * size * layout.valueSize));
  if (bytes == nullptr) refuse(file, Text::tr("%1.").arg(file.errorString().toStdString()));
  Matrix narrowed = largeMatrix(size, size);
  tbb::parallel_for(qint64{0}, size, [&](qint64 row) {
    std::vector<std::pair<double, qint64>> distances(size);
    for (qint64 column = 0; column < size; ++column) {
      const qint64 index = layout.columnMajor ? column * size + row : row * size + column;
      distances[column] = {
          row == column ? 0 : layout.wideDecoder(bytes + index * layout.valueSize, layout.bigEndian), column};
    }
    narrowInOrder(distances, &narrowed(row, 0));
  });
  return narrowed;
}

template <class IsBad>
void refuseAny(const QFile& file, const Matrix& values, IsBad isBad, const Text& cause) {
  // A finite sum shows at vector speed that every value is finite.
  if (std::isfinite(values.sum())) return;
  const float* end = values.data() + values.size();
  const std::ptrdiff_t first = std::find_if(values.data(), end, isBad) - values.data();
  if (first < values.size()) refuse(file, cause.arg(first / values.cols()).arg(first % values.cols()));
}

bool writeValues(QIODevice& file, const Matrix& matrix) {
  return file.write(reinterpret_cast<const char*>(matrix.data()), matrix.size() * qint64{sizeof(float)}) >= 0;
}

void writeNpyHeader(QIODevice& file, std::size_t rows, std::size_t columns) {
  // With the ten bytes before it, the header fills 128: the format asks for a multiple of 64.
  const std::string dictionary =
      fmt::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}, {}), }}", rows, columns);
  const std::string header = fmt::format("{:<117}\n", dictionary);
  file.write(npySignature.toByteArray() + '\1' + '\0' + static_cast<char>(header.size()) + '\0');
  file.write(header.c_str());
}

}  // namespace

Matrix readNpy(const std::filesystem::path& path) {
  QFile file(path);
  open(file);
  Matrix values = readValues(file, readLayout(file));
  refuseAny(
      file, values, [](float value) { return !std::isfinite(value); },
      Text::tr("the value at [%1, %2] is NaN, infinite or too large for float32."));
  return values;
}

void writeNpy(const std::filesystem::path& path, const Matrix& matrix) {
  writeFile(path, [&](QIODevice& file) {
    writeNpyHeader(file, matrix.rows(), matrix.cols());
    writeValues(file, matrix);
  });
}

void writeNpy(const std::filesystem::path& path, std::size_t rows, std::size_t columns,
              const std::function<Matrix(std::size_t firstRow)>& band) {
  writeFile(path, [&](QIODevice& file) {
    writeNpyHeader(file, rows, columns);
    for (std::size_t done = 0; done < rows;) {
      const Matrix values = band(done);
      if (!writeValues(file, values)) return;
      done += values.rows();
    }
  });
}

Matrix readDistanceMatrix(const std::filesystem::path& path) {
  QFile file(path);
  open(file);
  ArrayLayout layout;
  if (file.peek(npySignature.size()) == npySignature || path.extension() == ".npy" ||
      path.extension() == ".npz") {
    layout = readLayout(file);
  } else {
    layout.rows = layout.columns = std::llround(std::sqrt(file.size() / layout.valueSize));
    if (layout.rows * layout.columns * layout.valueSize != file.size() || file.size() == 0) {
      refuse(
          file,
          Text::tr("it is no NumPy file, and its %1 bytes are not N × N float32 values.").arg(file.size()));
    }
  }
  if (layout.rows != layout.columns) {
    refuse(
        file,
        Text::tr("a distance matrix is square, and this is %1 × %2.").arg(layout.rows).arg(layout.columns));
  }
  const bool wide = layout.wideDecoder != nullptr && layout.rows > 0;
  Matrix distances = wide ? readWideDistances(file, layout) : readValues(file, layout);
  distances.diagonal() = distances.diagonal().unaryExpr([](float own) { return std::isnan(own) ? 0 : own; });
  refuseAny(
      file, distances, [](float value) { return std::isnan(value); },
      Text::tr("the value at [%1, %2] is NaN."));
  return distances;
}

void writeDistanceMatrix(const std::filesystem::path& path, const Matrix& distances) {
  if (path.extension() != ".matrix") return writeNpy(path, distances);
  writeFile(path, [&](QIODevice& file) { writeValues(file, distances); });
}

}  // namespace likeness
