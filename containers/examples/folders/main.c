/* Adds up the sizes of folders, as du does. Each line of its input is a size and a file's path:
 *
 *     cc -I containers containers/examples/folders/[fm]*.c -o folders
 *     find docs -type f -printf '%s %p\n' | ./folders
 *
 * With a name as its argument, it then shows a copy of the tree without the folders of that name. */
#include "folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print(folder *tree, const char *name, int depth)
{
    printf("%*s%s %" PRId64 "\n", 2 * depth, "", name, tree->bytes);
    folders *children = &tree->children;
    folders_key_sort(children);
    HF_MAP_FOR_EACH (folders, it, children)
        print(folders_value_at(children, it.index), *folders_key_at(children, it.index), depth + 1);
}

/* Returns how many bytes went. */
static int64_t prune(folder *tree, const char *name)
{
    const folder *unwanted = folders_find(&tree->children, name);
    int64_t gone = unwanted ? unwanted->bytes : 0;
    folders_remove(&tree->children, name);
    HF_MAP_FOR_EACH (folders, it, &tree->children)
        gone += prune(folders_value_at(&tree->children, it.index), name);
    tree->bytes -= gone;
    return gone;
}

/* Returns what went wrong, or null. */
static const char *read_files(folder *root)
{
    char line[4096], *path = NULL;
    while (fgets(line, sizeof line, stdin)) {
        long long bytes = strtoll(line, &path, 10);
        if (path == line || *path != ' ' || bytes < 0 || bytes > INT64_MAX - root->bytes)
            return "expected a size, a space and a path on each line";
        if (!folder_add_file(root, path + 1, bytes))
            return "out of memory";
    }
    return NULL;
}

int main(int argc, char **argv)
{
    folder root = {0}, copy = {0};
    const char *error = read_files(&root);
    if (!error && argc > 1 && !folder_clone(&copy, &root))
        error = "out of memory";
    if (error) {
        (void)fprintf(stderr, "folders: %s\n", error);
    } else {
        print(&root, ".", 0);
        if (argc > 1) {
            prune(&copy, argv[1]);
            print(&copy, ".", 0);
        }
    }
    folder_free(&root);
    folder_free(&copy);
    return error ? 1 : 0;
}
