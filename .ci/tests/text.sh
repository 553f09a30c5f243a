# shellcheck shell=bash
# A source is text, in UTF-8 or GBK, and what is wrong with it as text is named.

# In turn: GBK before a slash, which as ??/ would be a trigraph; Big5 that ends in a backslash's byte; and Latin-1,
# which does not decode, before a line end, a quote and the end of a comment.
test_a_comment_in_any_encoding_is_harmless() {
    gets 0 my.c '#include <stdio.h>' 'int main(void) { int n = -3;' '// \xC8\xEB\xB6\xD3/' 'n++;' '// \xA5\x5C' 'n++;' \
        '// compt\xE9' 'n++;' 'fputs("\xE9", stderr); /* \xE9*/ n++;' 'printf("%d", n); }'
}

test_a_name_in_gbk_is_a_name() {
    gets 0 my.py '# coding: gbk' '\xC3\xD4\xB9\xAC = 1' 'print(\xC3\xD4\xB9\xAC * len("\xB9\xAC"))'
    gets 0 Main.java 'class Main { public static void main(String[] a) {' \
        'int \xC3\xD4 = 1, \xB9\xAC = 2; System.out.println(\xC3\xD4); } }'
}

test_a_report_on_gbk_is_that_on_utf8() {
    local source
    for source in 'int main() { return 0； }' 'int main() { return 迷宫; }' \
        '#include <cstdio>\nint main() { std::printf("步数%d", std::getchar()); }'; do
        gets 1 my.cpp "$source"
        output >in_utf8
        printf '%b\n' "$source" | iconv -f UTF-8 -t GBK >my.cpp
        exits 1 "$CHECKER" --maze "$SMALLEST" my.cpp
        output | grep -v 'read as GBK' | diff in_utf8 -
    done
}

test_a_compile_error_says_that_the_file_was_read_as_gbk() {
    is_ce '^The file is not UTF-8, so it was read as GBK' my.c 'int main(void) { int caf\xE9[1]; return 0; }'
    is_ce 'error' my.c 'int main(void) { return 0 } // 迷宫'
    never_says GBK
}

# Each comment or string ends in a byte that GBK would take together with the next.
test_pascal_and_a_declared_encoding_are_compiled_as_saved() {
    gets 0 my.pas 'begin {caf\xE9} write(1) {\xE2\xE2\xEE\xE4 \xEE\xF7\xE5\xF0\xE5\xE4\xE8} end.'
    gets 0 my.py '#!/usr/bin/python3' '# -*- coding: cp1251 -*- \xE8' '\xE8\xEC\xFF = [1]' 'print(\xE8\xEC\xFF[0])'
    gets 1 my.py '# coding=cp1251' 'print(\xE8\xEC\xFF[input()])'
    says '^  \| print\(имя\['
    is_ce '^my.pas:1: a full-width semicolon' my.pas 'begin write(1)\xA3\xBB end.'
    never_says 'read as GBK'
}

test_python_that_declares_no_encoding_but_utf8_is_decoded() {
    gets 0 my.py '# -*- coding: UTF-8 -*-' 'print(len("\xB9\xAC"))'
    gets 0 my.py 'import sys' '# coding: latin-1' 'print(len("\xB9\xAC"))' # Python heeds no such line after code
}

test_punctuation_is_named_where_the_compiler_blames_a_later_line() {
    is_ce '^my.cpp:2: a full-width comma.*English\.$' my.cpp '// 行，列' 'int a，b;' '/* 一，' '二； */' \
        'int main() { return a + "，"[0]; }'
    is_ce 'are on lines 1 and 3\.$' my.c 'int f(void) { return 0； }' '' 'int\xE3\x80\x80b;'
    is_ce 'my.py", line 5' my.py '# 一，' '"""' '二；' '"""' 'print(1 1)'
    never_says full-width
}

test_only_a_name_that_is_not_ascii_is_a_risk() {
    gets 0 my.cpp '#include <cstdio>' '#if 0' '说明' '#endif' 'int main() { std::printf("1%.0s", "步\\u6570"); } // 步'
    never_says Risk
    printf '%s\n' '#include <cstdio>' 'int main() {' 'int 步 = 1; std::printf("%d", 步); }' >my.cpp
    "${CXX:-g++}" -fsyntax-only my.cpp 2>/dev/null || return 0 # this is g++ 9, where it is CE
    exits 0 "$CHECKER" --maze "$SMALLEST" my.cpp
    says '^Risk: my.cpp:3: a name that is not ASCII'
}

test_an_invisible_character_is_named_only_where_it_is_the_error() {
    is_ce '^my.py:2: an invisible character, U\+3000' my.py 'if 1:' '\xE3\x80\x80print(1)'
    is_ce '^my.cpp:1: an invisible character, U\+200B' my.cpp '\xE2\x80\x8Bint main() {}'
    is_ce 'my.cpp:1:.*error' my.cpp 'int main() { return 0 } // a\xC2\xA0b'
    never_says invisible
}

test_a_utf16_source_is_named() {
    iconv -t UTF-16 "$TEXTBOOK" >my.cpp
    exits 1 "$CHECKER" my.cpp
    says 'save it as UTF-8'
}
