name: Tools
description: Gets a Debian container ready for ./dev

runs:
  using: composite
  steps:
    # The checkout belongs to the runner's user, and the container runs as root.
    - name: Let git read the checkout
      run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      shell: bash
    - name: Install micromamba, from which ./dev gets its tools
      uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-binary-path: /usr/local/bin/micromamba
        init-shell: none
