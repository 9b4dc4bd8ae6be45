#include "base/buf.h"
#include "robot/xml.h"
#include "support/support.h"

static const XmlElement *root;

static bool parse(const char *text) {
    return xml_parse(&root, test_arena, text, strlen(text), &test_error);
}

START_TEST(builds_a_tree_with_lines) {
    assert_ok(parse("\n\n<?xml version='1.0'?>\r\n<a k='&lt;'>\r\n<b> x </b><p:c/></a>"));
    ck_assert_str_eq(xml_attribute(root, "k"), "<");
    ck_assert_str_eq(xml_child_text(root, "b"), "x");
    ck_assert_uint_eq(xml_child(root, "p:c")->line, 5);
    ck_assert_ptr_null(xml_following(xml_child(root, "p:c")));
}

START_TEST(takes_any_comment) {
    assert_ok(parse("<!-- run with --verbose\n---><a><![CDATA[<!-- x -->]]></a>"));
    ck_assert_str_eq(root->text, "<!-- x -->");
    ck_assert_uint_eq(root->line, 2);
    ck_assert(!parse("<a><!-- </a>"));
}

START_TEST(takes_the_encoding_from_the_bytes) {
    static const char *const texts[] = {"\xef\xbb\xbf<a>\xc3\xa9</a>", "<a>\xe9</a>",
                                        "<?xml version='1.0' encoding='UTF-8'?><a>\xe9</a>",
                                        "<?xml version='1.0' encoding='windows-1252'?><a>\xe9</a>",
                                        "<?xml version='1.0' encoding='UTF-16'?><a>\xc3\xa9</a>"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_ok(parse(texts[i]));
        ck_assert_str_eq(root->text, "\xc3\xa9");
    }
}

START_TEST(reads_utf16_of_either_order) {
    for (size_t big = 0; big < 2; big++) {
        Buf wide = buf_new(test_arena);
        buf_puts(&wide, big ? "\xfe\xff" : "\xff\xfe");
        for (const char *at = "<?xml version='1.0' encoding='utf-8'?><a>\xe9</a>"; *at; at++) {
            buf_append(&wide, (char[]){*at, '\0', *at} + big, 2);
        }
        assert_ok(xml_parse(&root, test_arena, wide.data, wide.size, &test_error));
        ck_assert_str_eq(root->text, "\xc3\xa9");
    }
}

START_TEST(refuses_entities) {
    assert_fails(parse("<!DOCTYPE a [<!ENTITY x 'y'>]><a>&x;</a>"), "entity 'x'");
    assert_fails(parse("<!DOCTYPE a [<!ENTITY f SYSTEM 'other.xml'>]><a>&f;</a>"), "entity 'f'");
    assert_fails(parse("<!DOCTYPE a [<!ATTLIST a k CDATA 'v'>]><a/>"), "default");
    assert_ok(parse("<!DOCTYPE a SYSTEM 'absent.dtd'><a/>"));
}

START_TEST(names_the_cause) {
    assert_fails(parse(" \n"), "empty");
    assert_fails(parse("<a>\n<b>\n</a>"), "line 3: the <b> of line 2 is not closed");
    assert_fails(parse("<a k=1/>"), "line 1, column 6");
    Buf deep = buf_new(test_arena);
    for (int i = 0; i <= XML_MOST_DEPTH; i++) {
        buf_puts(&deep, "<a>");
    }
    assert_fails(parse(deep.data), "limit of 200 levels");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, builds_a_tree_with_lines);
    tcase_add_test(tests, takes_any_comment);
    tcase_add_test(tests, takes_the_encoding_from_the_bytes);
    tcase_add_test(tests, reads_utf16_of_either_order);
    tcase_add_test(tests, refuses_entities);
    tcase_add_test(tests, names_the_cause);
}
