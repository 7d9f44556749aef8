# shellcheck shell=bash
# The commands that produce figures and pictures.

calibrate() {
  need_rust
  cargo run --quiet --release --no-default-features --example calibrate
}

screenshots() {
  prepare_browsers chromium
  need img2webp libwebp
  cargo run --quiet --package pong-e2e --bin screenshots
  cargo run --quiet --package pong-e2e --bin artwork
  img2webp -min_size -lossy -q 70 -d 40 target/frames/*.png -o docs/images/phone.webp
}

shot() {
  PONG_BUILD=${PONG_BUILD:-none} prepare_browsers chromium
  cargo run --quiet --package pong-e2e --bin shot -- "$@"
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
  [[ ${1:-} == native || ${1:-} == relay ]] || cargo run --quiet --package pong-e2e --bin bench -- "$@"
}
