use std::fmt;
use std::str::FromStr;

use fearless_simd::Level;

/// An instruction set that the engine can run on. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// 512-bit x86, from Ice Lake and Zen 4 on.
    Avx512,
    /// 256-bit x86.
    Avx2,
    /// 128-bit x86, with SSE4.2.
    Sse42,
    /// 128-bit x86, on every 64-bit processor.
    Sse2,
    /// 128-bit Arm.
    Neon,
    /// 128-bit WebAssembly.
    Simd128,
    /// Plain integers. Only there on targets that have none of the others.
    Scalar,
}

/// Why a [`Backend`] can't be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackendError {
    /// No back end has this name.
    #[error("{0:?} is not a back end: this processor runs {names}", names = available_names())]
    Unknown(String),
    /// The processor lacks the instructions.
    #[error("this processor can't run {0}: it runs {names}", names = available_names())]
    Unavailable(Backend),
}

fn available_names() -> String {
    Backend::available().map(Backend::name).collect::<Vec<_>>().join(", ")
}

impl Backend {
    /// Every back end, fastest first.
    pub const ALL: &[Self] =
        &[Self::Avx512, Self::Avx2, Self::Sse42, Self::Sse2, Self::Neon, Self::Simd128, Self::Scalar];

    /// The fastest one that this processor runs.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Scalar)
    }

    /// Those that this processor runs, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|backend| backend.is_available())
    }

    /// Whether this processor runs it.
    pub fn is_available(self) -> bool {
        self.level().is_some()
    }

    /// The name, such as `avx2`, which [`str::parse`] reads back.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Sse42 => "sse4.2",
            Self::Sse2 => "sse2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Scalar => "scalar",
        }
    }

    pub(crate) fn level(self) -> Option<Level> {
        let detected = Level::new();
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => detected.as_avx512().map(Level::Avx512),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => detected.as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse42 => detected.as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2 => detected.as_sse2().map(Level::Sse2),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => detected.as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => detected.as_wasm_simd128().map(Level::WasmSimd128),
            Self::Scalar => detected.is_fallback().then_some(detected),
            _ => None,
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Self, BackendError> {
        let known = Self::ALL.iter().find(|backend| backend.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| BackendError::Unknown(name.to_owned()))
    }
}
