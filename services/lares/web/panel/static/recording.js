// One short recording from the microphone. `tell` gets {started}, then {audio} in base64, or else {error}.
const LONGEST_MS = 20000;
let recorder = null;

export function stop() {
  if (recorder?.state === "recording") recorder.stop();
}

export async function toggle(tell) {
  if (recorder) return stop();
  if (!navigator.mediaDevices) return tell({ error: "A browser gives its microphone only to an https page." });
  recorder = { state: "asking" };
  let stream;
  try {
    // A satellite hears the voice untreated, so the print is made from that.
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    stream = await navigator.mediaDevices.getUserMedia({ audio });
  } catch {
    recorder = null;
    return tell({ error: "The browser gave no microphone. Allow it for this page, and try again." });
  }
  const limit = setTimeout(stop, LONGEST_MS);
  recorder = new MediaRecorder(stream, { audioBitsPerSecond: 64000 });
  recorder.ondataavailable = ({ data }) => {
    clearTimeout(limit);
    stream.getTracks().forEach((track) => track.stop());
    recorder = null;
    const reader = new FileReader();
    reader.onload = () => tell({ audio: reader.result.split("base64,")[1] ?? "" });
    reader.readAsDataURL(data);
  };
  recorder.start();
  tell({ started: true });
}
