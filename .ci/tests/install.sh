# shellcheck shell=bash
# What `cmake --install` and `cpack` deliver.

works_from() {
    exits 0 "$1/bin/cornmaze" <"$STATEMENT"
    prints 3
    XDG_CACHE_HOME=$PWD/cache PATH=$1/bin:$PATH exits 0 cornmaze-check --cases 20 --quirks
    says "^This folder has no main.cpp. Judging the checker's own, .*/share/cornmaze/main.cpp"
    PATH=$1/bin:$PATH exits 1 cornmaze-check -- mistakes paid-slide
    says '^Replay: (.* )?cornmaze-check --maze '
    says '^Likely mistake: .*one step too long'
    same "$(find cache -name 'judge-*' -o -name 'gen-*' -o -name 'brute-*')" ''
    exits 1 "$1/bin/cornmaze-check" "$SOLUTIONS/missing_return.cpp"
    says '^Fault: '
}

test_an_install_and_a_tarball_outlive_the_clone() {
    copy_checkout origin # it has no .ci/, so the build fails if it goes near the tests
    git -C origin init -q
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test
    git clone -q "file://$PWD/origin" clone
    exits 0 cmake -S clone -B clone/build -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None # unoptimised, to be quick
    exits 0 cmake --build clone/build -j 2
    exits 0 cmake --install clone/build --prefix "$PWD/an install"
    exits 0 cpack --config clone/build/CPackConfig.cmake -B clone/build
    tar -xzf clone/build/cornmaze-*.tar.gz
    rm -rf origin clone
    works_from "$PWD/an install"
    works_from "$PWD"/cornmaze-*
}
