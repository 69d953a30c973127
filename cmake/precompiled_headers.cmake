# Only other projects' headers are precompiled, so that an edit here never rebuilds them.

file(CONFIGURE OUTPUT empty.cpp CONTENT "")

# Qt Test defines each test's folder as a macro, which would need a precompiled header for each folder.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

function(likeness_pch name)
  cmake_parse_arguments(arg "" "" "HEADERS;LINK" ${ARGN})
  add_library(pch_${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(pch_${name} PUBLIC Eigen3::Eigen TBB::tbb fmt::fmt ${arg_LINK})
  set_target_properties(pch_${name} PROPERTIES UNITY_BUILD OFF)
  target_precompile_headers(pch_${name} PRIVATE ${arg_HEADERS})
endfunction()

function(likeness_use_pch target name)
  target_link_libraries(${target} PRIVATE $<TARGET_PROPERTY:pch_${name},INTERFACE_LINK_LIBRARIES>)
  target_precompile_headers(${target} REUSE_FROM pch_${name})
endfunction()

set(numeric <algorithm> <array> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional> <random>
    <ranges> <set> <span> <stop_token> <string> <unordered_map> <variant> <vector>
    <Eigen/Core> <Eigen/Geometry> <fmt/format.h> <tbb/parallel_for.h>)
set(qt ${numeric} <QCoreApplication> <QDateTime> <QDir> <QFile> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QProcess> <QRegularExpression> <QTextStream> <QVariant>)
set(widgets ${qt} <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel>
    <QLineEdit> <QMenu> <QPainter> <QPushButton> <QStyledItemDelegate> <QTimer> <QToolButton> <qevent.h>)

likeness_pch(numeric HEADERS ${numeric})
likeness_pch(qt HEADERS ${qt} LINK Qt6::Core)
likeness_pch(tests HEADERS ${qt} <QTemporaryDir> <QTest> LINK Qt6::Test)
likeness_pch(widgets HEADERS ${widgets} LINK Qt6::Widgets)
likeness_pch(widget_tests HEADERS ${widgets} <QSignalSpy> <QTemporaryDir> <QTest> LINK Qt6::Test Qt6::Widgets)
