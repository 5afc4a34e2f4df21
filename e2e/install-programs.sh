#!/bin/sh
# Installs the programs that the tests drive, unless they are already there.
set -eu
cd "$(dirname "$0")"
SERVICES="$PWD/../.tools/services"
PATH="$SERVICES/bin:$PATH"

has() { for name; do command -v "$name" >/dev/null 2>&1 && return; done; return 1; }

apt_install() {
  if [ "$(id -u)" -ne 0 ] || ! has apt-get; then return 1; fi
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has chromium chromium-browser google-chrome || apt_install chromium || pnpm exec playwright install chromium
# Optional: it makes the tests faster.
has chromium-headless-shell || apt_install chromium-headless-shell || true
has firefox-esr firefox || apt_install firefox-esr || missing_firefox=firefox

missing=${missing_firefox:-}
has prometheus || missing="$missing prometheus"
has initdb || missing="$missing postgresql"
has valkey-server redis-server || missing="$missing valkey-server"
has wget || missing="$missing wget"
has caddy || missing="$missing caddy"
has docker-compose || missing="$missing docker-compose"
[ -n "$missing" ] || exit 0

if ! has micromamba; then
  echo "The tests need:$missing. Put them on PATH, or install micromamba and they will be fetched." >&2
  exit 1
fi
if [ -d "$SERVICES/conda-meta" ]; then verb=install; else verb=create; fi
# shellcheck disable=SC2086 # one argument for each package
micromamba "$verb" --quiet --yes --prefix "$SERVICES" --channel conda-forge $missing
