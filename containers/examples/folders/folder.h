/* A tree of folders. Each holds its children by name, and every file that includes this header can
 * use the map of them. folder.c has the map's functions. */
#ifndef FOLDER_H
#define FOLDER_H

typedef struct folder folder;

#define HF_NAME folders
#define HF_OWNED_STRING
#define HF_VALUE folder
#define HF_DECLARE
#include <holdfast/map.h>

/* A zeroed folder is empty. */
struct folder {
    folders children;
    int64_t bytes; /* of all the files in it, at any depth */
};

/* Counts a file in each folder on its path, such as "src/core/main.c", and makes those that are
 * missing. Returns false if there is no memory, and has then counted it in none. */
bool folder_add_file(folder *root, const char *path, int64_t bytes);

/* Makes the uninitialised `*copy` a tree like `*original`, or returns false. */
bool folder_clone(folder *copy, const folder *original);

void folder_free(folder *tree);

#endif
