// The browser's end of /v1/realtime. It only carries sound: voice.py is told of all that there is to show.
const RATE = 24000;
const LEAD_SECONDS = 0.04;
const MOST_UNSENT = 1_000_000;
const QUIET_MS = 120_000;
const HARMLESS = ["response_cancel_not_active", "item_not_found"];
const MICROPHONE_FAULTS = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };

class Player {
  context = new AudioContext({ sampleRate: RATE });
  sources = new Set();

  constructor(onSilent) {
    this.onSilent = onSilent;
  }

  play({ item_id, response_id, delta }) {
    if (item_id === this.stopped) return;
    if (item_id !== this.item) Object.assign(this, { item: item_id, response: response_id, seconds: 0 });
    const samples = new Int16Array(Uint8Array.from(atob(delta), (byte) => byte.charCodeAt(0)).buffer);
    if (!samples.length) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    const start = Math.max(this.sources.size ? this.ends : 0, this.context.currentTime + LEAD_SECONDS);
    source.onended = () => this.sources.delete(source) && !this.sources.size && this.onSilent();
    source.connect(this.context.destination);
    source.start(start);
    this.sources.add(source);
    this.ends = start + buffer.duration;
    this.seconds += buffer.duration;
  }

  // Gives the milliseconds that were heard, or null if nothing was playing.
  stop() {
    if (!this.sources.size) return null;
    for (const source of this.sources) source.stop();
    this.sources.clear();
    this.stopped = this.item;
    const unheard = Math.max(0, this.ends - this.context.currentTime);
    return Math.floor(1000 * Math.max(0, this.seconds - unheard));
  }
}

export default {
  template: "<span hidden></span>",
  props: { query: Object },
  created() {
    this.unsent = [];
    this.asked = 0;
  },
  unmounted() {
    this.gone = true;
    this.hangUp();
    this.player?.context.close();
  },
  methods: {
    // Some browsers let a page sound only from within a click.
    unlock() {
      this.player ??= new Player(() => this.settle());
      this.player.context.resume();
    },

    async toggle() {
      if (this.microphone) return this.hangUp();
      if (!isSecureContext || !navigator.mediaDevices) return this.tell("trouble", { cause: "insecure" });
      this.unlock();
      const microphone = (this.microphone = { context: new AudioContext() });
      this.settle();
      try {
        const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };
        await microphone.context.audioWorklet.addModule("/static/capture.js");
        microphone.stream = await navigator.mediaDevices.getUserMedia({ audio });
        if (this.microphone !== microphone) return microphone.stream.getTracks().forEach((track) => track.stop());
        const capture = new AudioWorkletNode(microphone.context, "capture", { numberOfOutputs: 0 });
        capture.port.onmessage = ({ data }) => this.microphone === microphone && this.append(data);
        microphone.source = microphone.context.createMediaStreamSource(microphone.stream);
        microphone.source.connect(capture);
        microphone.stream.getTracks()[0].onended = () => this.fail("missing");
        this.settle();
      } catch (error) {
        if (this.microphone === microphone) this.fail(MICROPHONE_FAULTS[error.name] ?? "busy");
      }
    },

    type(text) {
      this.unlock();
      this.hush();
      this.asked += 1;
      const item = { type: "message", role: "user", content: [{ type: "input_text", text }] };
      this.send({ type: "conversation.item.create", item, event_id: "typed" });
      this.settle();
    },

    hush() {
      this.cut();
      if (this.responding) this.send({ type: "response.cancel" });
      this.settle();
    },

    // The next event opens a session with the query as it then stands.
    reconnect() {
      this.cut();
      const socket = this.socket;
      if (this.responding) this.tell("done", { ...this.responding, status: "cancelled" });
      Object.assign(this, { socket: null, unsent: [], asked: 0, responding: null, hearing: false });
      socket?.close();
      this.settle();
    },

    hangUp() {
      this.microphone?.stream?.getTracks().forEach((track) => track.stop());
      this.microphone?.context.close();
      this.microphone = null;
      this.reconnect();
    },

    fail(cause, text) {
      this.hangUp();
      this.tell("trouble", { cause, text });
    },

    cut() {
      const ms = this.player?.stop() ?? null;
      if (ms === null || !this.socket) return;
      const { item, response } = this.player;
      this.send({ type: "conversation.item.truncate", item_id: item, content_index: 0, audio_end_ms: ms });
      this.tell("cut", { id: response });
    },

    append(samples) {
      if (this.socket?.bufferedAmount > MOST_UNSENT || this.unsent.length > 500) return this.fail("lost");
      const audio = btoa(String.fromCharCode(...new Uint8Array(samples.buffer)));
      this.send({ type: "input_audio_buffer.append", audio });
    },

    send(event) {
      this.socket ??= this.connect();
      const frame = JSON.stringify(event);
      this.socket.readyState === WebSocket.OPEN ? this.socket.send(frame) : this.unsent.push(frame);
    },

    connect() {
      const address = `${location.origin.replace("http", "ws")}/v1/realtime?${new URLSearchParams(this.query)}`;
      const socket = new WebSocket(address);
      let cause = "unopened";
      socket.onopen = () => {
        cause = "lost";
        this.unsent.splice(0).forEach((frame) => socket.send(frame));
      };
      socket.onmessage = ({ data }) => this.socket === socket && this.take(JSON.parse(data));
      socket.onclose = ({ reason }) => this.socket === socket && this.fail(cause, reason);
      return socket;
    },

    take(event) {
      switch (event.type) {
        case "input_audio_buffer.speech_started":
          this.hearing = true;
          this.cut();
          break;
        case "input_audio_buffer.speech_stopped":
          this.hearing = false;
          break;
        case "conversation.item.done":
          // Not before: a text that was refused must not be answered.
          if (event.item.content[0]?.type === "input_text") this.send({ type: "response.create", event_id: "typed" });
          break;
        case "conversation.item.input_audio_transcription.completed":
          this.tell("heard", { id: event.item_id, text: event.transcript });
          break;
        case "conversation.item.deleted":
          this.tell("amended", { id: event.item_id });
          break;
        case "response.created":
          this.asked = 0;
          this.responding = { id: event.response.id, lares: event.response.lares };
          this.tell("began", this.responding);
          break;
        case "response.output_audio.delta":
          this.player.play(event);
          break;
        case "response.output_audio_transcript.delta":
          this.tell("words", { id: event.response_id, text: event.delta });
          break;
        case "response.done": {
          const { id, status, lares, status_details } = event.response;
          this.responding = null;
          this.tell("done", { id, status, lares, text: status_details?.error?.message });
          break;
        }
        case "error":
          if (event.error.event_id === "typed") {
            this.tell("trouble", { cause: "typed", text: event.error.message });
            this.reconnect();
          } else if (!HARMLESS.includes(event.error.code)) this.fail("hub", event.error.message);
      }
      this.settle();
    },

    // Tells of the state, and keeps no session that has nothing to do, since the hub has few.
    settle() {
      const state = this.hearing ? "hearing"
        : this.player?.sources.size ? "speaking"
        : this.responding || this.asked ? "thinking"
        : this.microphone?.source ? "listening"
        : this.microphone ? "starting" : "off";
      const shown = { state, open: Boolean(this.microphone) };
      if (JSON.stringify(shown) !== JSON.stringify(this.shown)) {
        this.tell("state", (this.shown = shown));
        // An open microphone has the rights of this login, so it is not left to a room.
        clearTimeout(this.quiet);
        if (state === "listening") this.quiet = setTimeout(() => this.fail("quiet"), QUIET_MS);
      }
      if (state === "off" && this.socket) this.reconnect();
    },

    tell(kind, fields) {
      if (!this.gone) this.$emit("news", { kind, ...fields });
    },
  },
};
