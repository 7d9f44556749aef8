# shellcheck shell=bash
# Gets the chosen browsers ready, and the site that they open.

# chosen_browsers DEFAULT_BROWSERS
chosen_browsers() { tr ',[:upper:]' ' [:lower:]' <<<"${BROWSERS:-$1}"; }

need_browser() {
  case $1 in
    chromium) need_system chromedriver chromium chromium-driver ;;
    firefox)
      has firefox || need_system firefox-esr firefox-esr
      need geckodriver geckodriver geckodriver
      ;;
    webkit)
      need_system WebKitWebDriver webkit2gtk-driver
      need_system xvfb-run xvfb xauth
      ;;
    *) fail "BROWSERS names '$1'. Choose from chromium, firefox and webkit." ;;
  esac
}

# The build that comes before a command which opens dist/ in a browser.
build_for_browsers() {
  case ${PONG_BUILD:-release} in
    release) build ;;
    quick) build --quick ;;
    none) need_rust ;;
    *) fail "PONG_BUILD is release, quick or none, not '$PONG_BUILD'." ;;
  esac
}

# need_browsers DEFAULT_BROWSERS
need_browsers() {
  local browser
  for browser in $(chosen_browsers "$1"); do need_browser "$browser"; done
}

# prepare_browsers DEFAULT_BROWSERS
prepare_browsers() {
  export BROWSERS=${BROWSERS:-$1}
  need_browsers "$1"
  build_for_browsers
}
