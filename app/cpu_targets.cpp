// Loading libhwy 1.0.3 takes 4 ms, in which it calibrates a timer that FlipHop never uses, and that is longer
// than most queries take. The solver needs only these two functions from it, so with them defined here the
// linker leaves the library out of the command line.

#include <hwy/targets.h>

#if HWY_ARCH_X86_64 && HWY_COMPILER_GCC_ACTUAL >= 1200

#define CPU_HAS(feature) (__builtin_cpu_supports(feature) != 0)

namespace hwy {

ChosenTarget& GetChosenTarget() {
    static ChosenTarget chosen;
    return chosen;
}

// Each target needs the features of the one before, and its own.
std::int64_t SupportedTargets() {
    const bool sse4 = CPU_HAS("x86-64-v2") && CPU_HAS("pclmul") && CPU_HAS("aes");
    const bool avx2 = sse4 && CPU_HAS("x86-64-v3");
    const bool avx3 = avx2 && CPU_HAS("x86-64-v4");
    const bool avx3Dl = avx3 && CPU_HAS("vpclmulqdq") && CPU_HAS("avx512vbmi") && CPU_HAS("avx512vbmi2") &&
                        CPU_HAS("vaes") && CPU_HAS("avx512vnni") && CPU_HAS("avx512bitalg") &&
                        CPU_HAS("avx512vpopcntdq");
    return HWY_STATIC_TARGET | (CPU_HAS("ssse3") ? HWY_SSSE3 : 0) | (sse4 ? HWY_SSE4 : 0) |
           (avx2 ? HWY_AVX2 : 0) | (avx3 ? HWY_AVX3 : 0) | (avx3Dl ? HWY_AVX3_DL : 0);
}

}  // namespace hwy

#endif
