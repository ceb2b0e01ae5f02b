name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # Every test, on Mesa's software renderer.
  tests:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: ./run test

  # From nothing but a compiler and CMake. These machines have no OpenGL 3.3, so nothing is drawn.
  fetched:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: ubuntu-latest, tests: 'OFF'}
          - {system: macos-latest, tests: 'ON'}
          - {system: windows-latest, tests: 'ON'}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - name: Build and install
        run: |
          cmake --preset fetched -DTWOTRI_TESTS=${{ matrix.tests }}
          cmake --build --preset fetched --parallel 4
          cmake --install build/fetched --config Release --prefix build/prefix
          build/prefix/bin/twotri info assets/village.tmx
      - name: Run the tests that need no OpenGL
        if: matrix.tests == 'ON'
        run: >
          ctest --test-dir build/fetched --build-config Release --parallel 4 --output-on-failure --no-tests=error
          --tests-regex '^(map_|load_|pack$)' --exclude-regex 'corpus|tmxrasterizer'
      - name: Use the installed package from C and C++
        run: |
          cmake -S tests/packaging/consumer -B build/consumer -DROUTE=find_package -DCMAKE_BUILD_TYPE=Release \
            "-DCMAKE_PREFIX_PATH=$GITHUB_WORKSPACE/build/prefix" -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=bin
          cmake --build build/consumer --config Release
          build/consumer/bin/consumer_c assets/village.tmx
          build/consumer/bin/consumer_cpp assets/village.tmx
      - name: Write and compile the single file
        run: cmake --build --preset fetched --target twotri_single_file_compiled
