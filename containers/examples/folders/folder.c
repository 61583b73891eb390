#include "folder.h"

/* The parameters again, now that a folder is complete. The hooks call back into the map. */
#define HF_NAME folders
#define HF_OWNED_STRING
#define HF_VALUE folder
#define HF_VALUE_DROP folder_free
#define HF_VALUE_CLONE folder_clone
#define HF_IMPLEMENT
#include <holdfast/map.h>

bool folder_add_file(folder *root, const char *path, int64_t bytes)
{
    const char *slash = strchr(path, '/');
    if (slash) {
        /* The name is looked up where it lies in the path, and is copied only if it is new. */
        folder *child = folders_find_or_add_slice(&root->children, path, (size_t)(slash - path));
        if (!child || !folder_add_file(child, slash + 1, bytes))
            return false;
    }
    root->bytes += bytes;
    return true;
}

bool folder_clone(folder *copy, const folder *original)
{
    *copy = (folder){.bytes = original->bytes};
    return folders_copy(&copy->children, &original->children);
}

void folder_free(folder *tree)
{
    folders_free(&tree->children);
}
