# shellcheck shell=bash
# The commands that produce figures and pictures.

# browser_program NAME ARGUMENTS...: runs a program of tests/e2e, which may start the server.
browser_program() {
  cargo build --quiet "${NATIVE[@]}" --bin pong-server --bin "$1"
  "$TARGET/debug/$1" "${@:2}"
}

calibrate() {
  need_rust
  cargo run --quiet --release --no-default-features --example calibrate
}

screenshots() {
  prepare_browsers chromium
  need img2webp libwebp
  browser_program screenshots
  browser_program artwork
  img2webp -min_size -lossy -q 70 -d 40 target/frames/*.png -o docs/images/phone.webp
}

shot() {
  PONG_BUILD=${PONG_BUILD:-none} prepare_browsers chromium
  browser_program shot "$@"
}

bench_leaderboard() {
  need_rust
  with_postgres cargo bench --quiet --package pong-server --bench leaderboard -- "$@"
}

bench() {
  if [[ ${1:-} == leaderboard ]]; then
    bench_leaderboard "${@:2}"
    return
  fi
  prepare_browsers chromium
  say "Measuring. Close other programs: all of it takes about twenty-five minutes"
  if (($# == 0)) || [[ -d $1 || $1 == native ]]; then
    cargo run --quiet --release --no-default-features --features serde --example speed
  fi
  if (($# == 0)) || [[ -d $1 || $1 == relay ]]; then
    cargo bench --quiet --package pong-server --bench load --bench visitors
  fi
  if (($# == 0)) || [[ -d $1 ]]; then
    bench_leaderboard
  fi
  [[ ${1:-} == native || ${1:-} == relay ]] || browser_program bench "$@"
}
