#!/usr/bin/env bash
# install_test.sh CMAKE BUILD-FOLDER TEST-DATA: installs, moves the installation, and uses it.
set -euxo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config LIKENESS_LANGUAGE=en

"$1" --install "$2" --prefix first >/dev/null
mv first "moved prefix"
share="$scratch/moved prefix/share"
PATH="$scratch/moved prefix/bin:$PATH"

# Only the helper program reads VRML, and it is no command.
likeness-cli info "$3/mesh-cases/wrl_plain.wrl"
[ ! -e "moved prefix/bin/likeness-reader" ]

grep -F "<release version=\"$(likeness-cli --version | cut -d ' ' -f 2)\"" "$share"/metainfo/*.xml

commands=$(likeness-cli --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')
[ -n "$commands" ]
for command in $commands; do grep -Fx ".SS $command" "$share/man/man1/likeness-cli.1"; done

# The Slurm example, with an sbatch that runs each job's tasks at once, in turn.
cat >"moved prefix/bin/sbatch" <<'SBATCH'
#!/usr/bin/env bash
set -eu
tasks=1
while [[ ${1:-} == --* ]]; do
  [[ $1 != --array=1-* ]] || tasks=${1#*1-}
  shift
done
job=$(cat)
for task in $(seq "$tasks"); do SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_PER_TASK=1 sh -c "$job" "${@:-job}" >&2; done
echo 1
SBATCH
chmod +x "moved prefix/bin/sbatch"
likeness-cli sample "my scans" --count 12
for count in 3 2; do
  "$share/doc/likeness/examples/index-on-slurm" "my scans" merged.likeness $count --descriptors vox
done
likeness-cli export "my scans" --library merged.likeness --no-update --matrix default --output merged.npy --ids merged.txt
likeness-cli export "my scans" --matrix default --output whole.npy --ids whole.txt
cmp merged.npy whole.npy
cmp merged.txt whole.txt
