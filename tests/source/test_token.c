#include "source/preprocess.h"
#include "support/support.h"

static const struct {
    const char *text;
    const char *tokens;
} splits[] = {
    {"a/* x */b// y\nc", "a|b|c"},
    {"// continued \\\n still\nb", "b"},
    {"lo\\\nng lo\\\r\nng", "long|long"},
    {"\"a // \\\" /*\" b", "\"a // \\\" /*\"|b"},
    {"'\"' '\\'' '\\\\' x", "'\"'|'\\''|'\\\\'|x"},
    {"R\"x(a)\" \n} )x\" b", "R\"x(a)\" \n} )x\"|b"},
    {"u8R\"(\\)\" L\"w\" u'c' FOR\"(\"", "u8R\"(\\)\"|L\"w\"|u'c'|FOR|\"(\""},
    {"1'000'000 0xFF'FFu 1.5e-3f .5 1+2", "1'000'000|0xFF'FFu|1.5e-3f|.5|1|+|2"},
    {"a->b::c<<=d...e", "a|->|b|::|c|<<=|d|...|e"},
    {"v<v<int>>", "v|<|v|<|int|>|>"},
    {"#error don't\nx", "#|error|don|'t|x"},
    {"\xEF\xBB\xBFint", "int"},
    {"a /* never closed", "a"},
    {"R\"(never closed", "R\"(never closed"},
    {"\"\\", "\"\\"},
    {"", ""},
};

START_TEST(splits_into_tokens) {
    Tokens tokens = tokenize(test_arena, splits[_i].text, strlen(splits[_i].text));
    Strings texts = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        VEC_PUSH(test_arena, &texts,
                 arena_strndup(test_arena, tokens.at[i].text, tokens.at[i].length));
    }
    ck_assert_str_eq(strings_join(test_arena, &texts, "|"), splits[_i].tokens);
}
END_TEST

START_TEST(counts_the_lines_of_the_original) {
    const char *text = "a\\\n b /*\n*/ c\r\nR\"(\n)\" d\re";
    const unsigned lines[] = {1, 2, 3, 4, 5, 6};
    Tokens tokens = tokenize(test_arena, text, strlen(text));
    ck_assert_uint_eq(tokens.count, COUNT_OF(lines));
    for (size_t i = 0; i < tokens.count; i++) {
        ck_assert_uint_eq(tokens.at[i].line, lines[i]);
    }
}
END_TEST

/* What is left where ON is known to be true and OFF false; a ? marks what may not be compiled. */
static const struct {
    const char *text;
    const char *left;
} branches[] = {
    {"#if 0\na\n#else\nb\n#endif\nc", "b c"},
    {"#if 1\na\n#elif X\nb\n#else\nc\n#endif", "a"},
    {"#if 0\n#if 1\na\n#else\nb\n#endif\n#elif X\nc\n#endif", "c?"},
    {"#ifdef X\na\n#else\nb\n#endif\nc", "a? b? c"},
    {"#ifdef ON\na\n#else\nb\n#endif", "a"},
    {"#ifndef ON\na\n#elif defined OFF\nb\n#else\nc\n#endif", "c"},
    {"# if !defined(OFF) // why\na\n#endif\n#if (!ON)\nb\n#endif", "a"},
    {"#if !(ON) || (X)\na\n#endif", "a?"},
    {"#if V  >2\na\n#else\nb\n#endif", "a"},
    {"#ifdef X\n#ifdef OFF\na\n#else\nb\n#endif\n#endif", "b?"},
    {"#pragma once\n#ifndef G\n#define G\na\n#ifdef X\nb\n#endif\n#endif", "a b?"},
    {"#if !defined(G)\n#define G 1\na\n#endif", "a"},
    {"#ifndef G\n#define G\na\n#endif\nb", "a? b"},
    {"a\n#ifndef G\n#define G\nb\n#endif", "a b?"},
    {"#ifndef G\n#define G\na\n#else\nb\n#endif", "a? b?"},
    {"#ifndef G\n#define OTHER\na\n#endif", "a?"},
    {"#endif\n#else\n#\na\n#if\nb", "a b?"},
};

START_TEST(follows_preprocessor_branches) {
    const IfTest *known = if_test_assume(test_arena, NULL, "ON", true);
    known = if_test_assume(test_arena, known, "OFF", false);
    known = if_test_assume(test_arena, known, "V > 2", true);
    Tokens tokens = preprocess(test_arena, branches[_i].text, strlen(branches[_i].text));
    Strings left = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        const Token *token = &tokens.at[i];
        const char *doubt = NULL;
        if (!token->in_directive && if_test_passes(&doubt, token->condition, known) != SURELY_NOT) {
            VEC_PUSH(test_arena, &left,
                     arena_printf(test_arena, "%.*s%s", (int)token->length, token->text,
                                  doubt ? "?" : ""));
        }
    }
    ck_assert_str_eq(strings_join(test_arena, &left, " "), branches[_i].left);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, splits_into_tokens, 0, COUNT_OF(splits));
    tcase_add_test(tests, counts_the_lines_of_the_original);
    tcase_add_loop_test(tests, follows_preprocessor_branches, 0, COUNT_OF(branches));
}
