// An AudioWorklet: the microphone, at whatever rate, to pieces of 16-bit samples at the Realtime API's.
const RATE = 24000;
const PIECE = RATE / 25;

registerProcessor("capture", class extends AudioWorkletProcessor {
  piece = new Int16Array(PIECE);
  filled = 0;
  sum = 0;
  weight = 0;

  // Each sample out is the mean of the stretch of input that it covers.
  process([[samples]]) {
    const stretch = sampleRate / RATE;
    for (const sample of samples ?? []) {
      let left = 1;
      while (this.weight + left >= stretch) {
        const part = stretch - this.weight;
        this.write((this.sum + part * sample) / stretch);
        left -= part;
        this.sum = this.weight = 0;
      }
      this.sum += left * sample;
      this.weight += left;
    }
    return true;
  }

  write(sample) {
    this.piece[this.filled++] = 32767 * Math.max(-1, Math.min(1, sample));
    if (this.filled === PIECE) {
      this.port.postMessage(this.piece);
      this.filled = 0;
    }
  }
});
