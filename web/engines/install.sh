#!/usr/bin/env bash
# Installs what check.js needs, or says what to install.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

gecko=$(cd ../.. && pwd)/.cache/geckodriver # programs.js looks here too
has() { command -v "$1" >/dev/null; }
status=0

packages=()
has chromium || packages+=(chromium)
has chromedriver || packages+=(chromium-driver)
has firefox-esr || has firefox || packages+=(firefox-esr)
has WebKitWebDriver || packages+=(webkit2gtk-driver)
has Xvfb || packages+=(xvfb)
if ((${#packages[@]})); then
  if [[ $EUID == 0 ]] && has apt-get; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
  else
    echo "Install these Debian packages, or your system's equivalents: sudo apt-get install ${packages[*]}" >&2
    status=1
  fi
fi

# Debian 12 has no geckodriver.
if ! has geckodriver && [[ ! -x $gecko/bin/geckodriver ]]; then
  if has micromamba; then
    micromamba create -q -y -p "$gecko" --override-channels -c conda-forge geckodriver
  else
    echo "Put geckodriver on PATH, or install micromamba, with which this script takes it from conda-forge." >&2
    status=1
  fi
fi

if ! cmp -s package-lock.json node_modules/.installed; then
  npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
  cp package-lock.json node_modules/.installed
fi
exit $status
