#pragma once

// The instruction sets that kernels are compiled for. Include it before any header of Highway's.

// Highway 1.0 leaves out its newest AVX-512 target unless asked.
#define HWY_WANT_AVX3_DL

// The kernels keep vectors in arrays, which those of no fixed size forbid.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Every ARM64 has NEON, but Highway 1.0 would choose it only beside AES, which a Raspberry Pi 4 lacks.
#ifdef __aarch64__
#define HWY_COMPILE_ONLY_STATIC
#endif

#include <hwy/targets.h>
