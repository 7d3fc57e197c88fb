/** A gain counts once it is this many standard errors, which luck gives one time in forty. */
const CERTAINTY = 2;
/** In points. Less is no mistake, however certain. */
const LEAST_GAIN = 0.5;

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** How much `other` gains over `own` on average, pair by pair; 0 if luck could explain it. */
export function clearGain(own: readonly number[], other: readonly number[]): number {
  const gains = other.map((sample, at) => sample - own[at]!);
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / gains.length);
  return gain >= Math.max(LEAST_GAIN, CERTAINTY * error) ? gain : 0;
}
