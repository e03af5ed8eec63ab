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

# need_uv: afterwards, `python -m uv` works.
need_uv() {
    python -m uv --version >/dev/null 2>&1 && return
    python -m pip --version >/dev/null 2>&1 || python -m ensurepip >/dev/null  # an environment that uv made has no pip
    python -m pip install --quiet uv
}
