#include <stdlib.h>

#include "cli/resolve.h"
#include "db/shipped.h"
#include "stack/packages/control.h"
#include "support/support.h"

static Buf status;

/* Starts an empty root, and a shell with nothing sourced. */
static void start(void) {
    static const char *const variables[] = {"ROS_DISTRO",         "CONDA_PREFIX",
                                            "AMENT_PREFIX_PATH",  "CMAKE_PREFIX_PATH",
                                            "COLCON_PREFIX_PATH", "CANILOAD_STACK"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        unsetenv(variables[i]);
    }
    status = buf_new(test_arena);
    test_file("root/usr/keep", "");
}

static void install(const char *name, const char *version, const char *fields) {
    buf_printf(&status, "Package: %s\n%s\nStatus: install ok installed\nVersion: %s\n\n", name,
               fields ? fields : "Section: libs", version);
    test_file("root/var/lib/dpkg/status", status.data);
}

static Resolver resolver(void) {
    Db *db = shipped_db_open(test_arena);
    return (Resolver){.db = db, .root = test_path("root")};
}

/* The stack's versions, or the error. */
static const char *found(const char *spec) {
    Resolver own = resolver();
    Stack *stack = NULL;
    return resolve_stack(&stack, &own, spec, &test_error) ? stack_describe(own.db, stack, NULL)
                                                          : test_error.message;
}

static void install_two_distros(void) {
    install("ros-jazzy-rviz-rendering", "14.1.22-1noble.20260801.120000", NULL);
    install("ros-kilted-rviz-rendering", "15.0.13-1noble.20260801.120000", NULL);
    install("libassimp5", "1:5.3.1+ds-2build1",
            "Depends: libc6 (>= 2.38),\n libdraco8:any | other");
}

static void write_header(const char *prefix, const char *version) {
    test_file(arena_printf(test_arena, "root/%s/include/gz/common7/gz/common/config.hh", prefix),
              arena_printf(test_arena, "#define GZ_COMMON_VERSION_FULL \"%s\"\n", version));
}

START_TEST(follows_the_sourced_distribution_or_asks) {
    start();
    assert_contains(found("installed"), "found no Gazebo or RViz");
    install_two_distros();
    assert_contains(found("installed"), "installed:jazzy or installed:kilted");
    ck_assert_str_eq(found("installed:kilted,assimp.draco=no"),
                     "rviz 15.0.13, assimp 5.3.1, assimp.draco no");
    assert_contains(found("installed:humble"), "'humble' is not installed");
    setenv("ROS_DISTRO", "jazzy", 1);
    ck_assert_str_eq(found("installed"), "rviz 14.1.22, assimp 5.3.1, assimp.draco yes");
    Resolver own = resolver();
    Stacks defaults;
    assert_ok(resolve_default_stacks(&defaults, &own, &test_error));
    ck_assert_uint_eq(defaults.count, 1);
    ck_assert_str_eq(stack_get(defaults.at[0], "rviz"), "14.1.22");
}
END_TEST

START_TEST(takes_a_vendor_version_from_the_description_then_the_table_and_never_guesses) {
    start();
    install("ros-lyrical-gz-common-vendor", "0.3.90-1",
            "Description: Vendor package for: gz-common 7.9.1 Gazebo");
    install("ros-jazzy-gz-common-vendor", "0.0.10-1noble", NULL);
    install("ros-kilted-gz-common-vendor", "0.2.90-1noble", NULL);
    ck_assert_str_eq(found("installed:lyrical"), "gz-common 7.9.1");
    ck_assert_str_eq(found("installed:jazzy"), "gz-common 5.9.0");
    ck_assert_str_eq(found("installed:kilted"), "gz-common unknown");
}
END_TEST

START_TEST(leaves_out_what_is_removed_or_foreign) {
    start();
    install("dpkg", "1.22", "Architecture: arm64");
    install("libgz-common7-graphics", "7.3.1-1~noble", "Architecture: arm64");
    install("libassimp6", "6.0.4+ds-1", "Architecture: armhf");
    install("libgz-sim10", "10.4.0-1~noble", "Status: deinstall ok config-files");
    ck_assert_str_eq(found("installed"), "gz-common 7.3.1");
}
END_TEST

START_TEST(keeps_collections_apart_and_lends_one_to_a_distribution_without_its_own) {
    start();
    install("libignition-common4-graphics", "4.8.1-1~jammy", NULL);
    install("libignition-gazebo6", "6.18.0-1~jammy", NULL);
    install("libgz-common5-graphics", "5.8.0-1~jammy", NULL);
    install("libgz-sim8", "8.14.0-1~jammy", NULL);
    install("ros-humble-rviz2", "11.2.27-1jammy", NULL);
    assert_contains(found("installed"), "installed:humble or installed:harmonic");
    ck_assert_str_eq(found("installed:humble"), "gz-common 4.8.1, gz-sim 6.18.0, rviz 11.2.27");
    ck_assert_str_eq(found("installed:harmonic"), "gz-common 5.8.0, gz-sim 8.14.0");
    install("libgz-sim7", "7.9.0-1~jammy", NULL);
    ck_assert_str_eq(found("installed:garden"), "gz-common 5.8.0, gz-sim 7.9.0");
}
END_TEST

START_TEST(takes_the_assimp_that_the_loader_depends_on) {
    start();
    install("libassimp6", "6.0.4+ds-1", "Depends: libdraco9");
    install("libassimp5", "5.3.1+ds-2", NULL);
    install("ros-lyrical-rviz-rendering", "15.2.4-1", "Depends: libassimp5 (>= 5.3)");
    ck_assert_str_eq(found("installed"), "rviz 15.2.4, assimp 5.3.1, assimp.draco no");
}
END_TEST

START_TEST(reads_the_active_conda_environment_past_its_shims) {
    start();
    install_two_distros();
    test_file("root/envs/robot/conda-meta/ros-jazzy-gz-common-vendor-0.0.9-np2py312_1.json", "{}");
    test_file("root/envs/robot/conda-meta/libgz-common5-5.7.1-h2d0784a_7.json", "{}");
    test_file("root/envs/robot/conda-meta/ros-jazzy-rviz-rendering-14.1.20-np2py312_1.json", "{}");
    test_file("root/envs/robot/conda-meta/assimp-6.0.5-h6b1a590_1.json",
              "{\"depends\": [\"zlib >=1\"]}");
    setenv("CONDA_PREFIX", "/envs/robot", 1);
    setenv("AMENT_PREFIX_PATH", "/envs/robot", 1);
    setenv("ROS_DISTRO", "jazzy", 1);
    ck_assert_str_eq(found("installed"),
                     "gz-common 5.7.1, rviz 14.1.20, assimp 6.0.5, assimp.draco no");
    setenv("AMENT_PREFIX_PATH", "/opt/ros/jazzy:/envs/robot", 1);
    assert_contains(found("installed"), "installed:conda-robot");
}
END_TEST

START_TEST(reads_a_ros_prefix_that_dpkg_does_not_own) {
    start();
    test_file(
        "root/opt/ros/lyrical/share/gz_common_vendor/package.xml",
        "<package><!-- not <version>1</version> or <description> -->\n<version> 0.3.90 </version>\n"
        "<description>\n  Vendor package for: gz-common 7.3.0\n\n  More</description></package>");
    ck_assert_str_eq(found("installed"), "gz-common 7.3.0");
    write_header("opt/ros/lyrical/opt/gz_common_vendor", "8.0.0~pre1");
    ck_assert_str_eq(found("installed"), "gz-common 8.0.0-pre1");
}
END_TEST

START_TEST(lays_a_sourced_workspace_over_the_distribution) {
    start();
    install_two_distros();
    write_header("ws/install/gz-common7", "7.2.0");
    test_file("root/ws/install/.colcon_install_layout", "isolated");
    test_file("root/ws/install/rviz2/share/rviz2/package.xml", "<version>16.0.1</version>");
    setenv("COLCON_PREFIX_PATH", "/ws/install", 1);
    setenv("AMENT_PREFIX_PATH", "/ws/install/rviz2:/opt/ros/kilted", 1);
    ck_assert_str_eq(found("installed"),
                     "gz-common 7.2.0, rviz 15.0.13, assimp 5.3.1, assimp.draco yes");
    test_file("root/ws/install/assimp/lib/libassimp.so.5.4.1", "");
    ck_assert_str_eq(found("installed"), "gz-common 7.2.0, rviz 15.0.13, assimp 5.4");
}
END_TEST

START_TEST(a_stanza_of_any_length_ends_at_its_empty_line) {
    const PackageNames *names = package_names_load(shipped_db_open(test_arena));
    for (int length = 0; length < 400; length++) {
        const char *end = length % 2 ? "\r\n" : "\n";
        const char *text = arena_printf(
            test_arena,
            "Package: other%sNote: %*s%s%sPackage: libassimp5%sNote: %*s%sVersion: 5.3.1%s", end,
            length / 2, "", end, end, end, length / 2, "", end, end);
        Inventory inventory = control_parse(names, text, strlen(text));
        ck_assert_uint_eq(inventory.packages.count, 1);
        ck_assert_str_eq(inventory.packages.at[0].version, "5.3.1");
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_stanza_of_any_length_ends_at_its_empty_line);
    tcase_add_test(tests, follows_the_sourced_distribution_or_asks);
    tcase_add_test(tests,
                   takes_a_vendor_version_from_the_description_then_the_table_and_never_guesses);
    tcase_add_test(tests, leaves_out_what_is_removed_or_foreign);
    tcase_add_test(tests, keeps_collections_apart_and_lends_one_to_a_distribution_without_its_own);
    tcase_add_test(tests, takes_the_assimp_that_the_loader_depends_on);
    tcase_add_test(tests, reads_the_active_conda_environment_past_its_shims);
    tcase_add_test(tests, reads_a_ros_prefix_that_dpkg_does_not_own);
    tcase_add_test(tests, lays_a_sourced_workspace_over_the_distribution);
}
