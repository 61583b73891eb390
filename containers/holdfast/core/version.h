/* The release. The packages, CMake and `holdfast --version` read it from here. */
#ifndef HF_CORE_VERSION_H
#define HF_CORE_VERSION_H

#define HF_VERSION_MAJOR 1
#define HF_VERSION_MINOR 0
#define HF_VERSION_PATCH 0

#endif
