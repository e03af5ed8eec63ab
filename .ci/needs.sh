# Shared by the scripts beside it.

unset PYTHONDONTWRITEBYTECODE  # or each process that a test starts would compile the game and its libraries again

# fail MESSAGE
fail() {
    echo "$0: $1" >&2
    exit 1
}

# need_packages NAME...: installs Debian's packages, unless all are there already.
need_packages() {
    command -v apt-get >/dev/null || fail "this needs Debian or Ubuntu, to install: $*"
    local present as_root=()
    present=$(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>/dev/null | grep -c '^installed$' || true)
    [[ $present -lt $# ]] || return 0
    if [[ $EUID -ne 0 ]]; then
        command -v sudo >/dev/null || fail "run this as root, or have root install: $*"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" >/dev/null
}

# need_uv: afterwards, `uv` and `python -m uv` work.
need_uv() {
    python3 run.py uv --version >/dev/null
    PATH=$PWD/build/uv/bin:$PATH
}

# as_in_readme play|test ARGUMENT...: runs that command as the README has it.
as_in_readme() {
    local line
    line=$(grep -x ".*  # $1" README.md) || fail "the README has no command marked # $1"
    bash -c "${line%#*} \"\$@\"" bash "${@:2}"
}
