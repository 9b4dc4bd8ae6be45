/* Small git repositories in the test's scratch folder, made with the git program. */
#ifndef CANILOAD_TESTS_REPOSITORY_H
#define CANILOAD_TESTS_REPOSITORY_H

/* An empty one, on the branch "work". Gives its folder. */
const char *repository_new(const char *name);
/* Commits this file, later than every commit before it and than any shipped one. A NULL `text`
 * removes the file, and `tag` may be NULL. Gives the commit's hash. */
const char *repository_commit(const char *folder, const char *path, const char *text,
                              const char *tag);
/* Runs git there, which must succeed, and gives its trimmed output. */
#define GIT(folder, ...) repository_git(folder, (const char *const[]){"git", __VA_ARGS__, NULL})
const char *repository_git(const char *folder, const char *const *argv);

#endif
