# shellcheck shell=bash
# A PostgreSQL that lasts for one command.

# The folder of PostgreSQL's programs. Debian keeps them off PATH.
postgres_programs() {
  local initdb
  initdb=$(compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort --version-sort | tail -n 1) ||
    initdb=$(command -v initdb) || return
  dirname "$initdb"
}

# with_postgres COMMAND...: runs it with PONG_TEST_POSTGRES naming an empty cluster. The cluster has
# no port, only a socket in a private folder. The subshell stops it however the command ends.
with_postgres() (
  local programs folder as_owner=(env)
  postgres_programs >/dev/null || need_system initdb postgresql
  programs=$(postgres_programs)
  folder=$(mktemp -d)
  if ((EUID == 0)); then
    # PostgreSQL refuses to run as root.
    chown nobody "$folder"
    as_owner=(runuser -u nobody --)
  fi
  postgres_run() { (cd "$folder" && "${as_owner[@]}" "$programs/$1" --pgdata=data "${@:2}" >/dev/null); }
  trap 'postgres_run pg_ctl stop --mode=immediate || true; rm -rf "$folder"' EXIT
  trap 'exit 130' INT TERM
  postgres_run initdb --username=pong --auth=trust --encoding=UTF8 --no-locale --no-sync
  postgres_run pg_ctl start --log=log --options="-h '' -p 5432 -k '$folder' -N 300" ||
    fail "PostgreSQL did not start: $(cat "$folder/log")"
  PONG_TEST_POSTGRES="postgres://pong@localhost:5432/postgres?host=$folder" "$@"
)
