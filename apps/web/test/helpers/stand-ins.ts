/** Safari's wake lock: refused until a tap or key, and lost when `window.hideAndShow()`. `window.locks` counts those held. */
export function wakeLockStandIn() {
  const held = new Set();
  let wasTouched = false;
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (wasTouched = true), true);
  async function request() {
    if (!wasTouched) throw new DOMException("No tap yet", "NotAllowedError");
    const lock = { released: false, release: () => (lock.released = held.delete(lock)) };
    held.add(lock);
    return lock;
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  Object.defineProperty(window, "locks", { get: () => held.size });
  window.hideAndShow = () => {
    for (const lock of held) lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

/**
 * Speech at its most awkward: silent until it is used within a tap or key, deaf just after `cancel`, and with every voice
 * the default. Words go on until they are cancelled, so only those given together are queued, and `window.said` lists those that were heard.
 */
export function speechStandIn() {
  window.said = [];
  window.voices = [
    ["Albert", "com.apple.speech.synthesis.voice.Albert", "en-US"],
    ["Eddy", "com.apple.eloquence.en-US.Eddy", "en-US"],
    ["Alice", "com.apple.voice.compact.it-IT.Alice", "it-IT"],
    ["Jorge", "Jorge", "es_MX"],
    ["Ben", "Ben", "en-GB"],
    ["Samantha", "com.apple.voice.compact.en-US.Samantha", "en-US"],
  ].map(([name, voiceURI, lang]) => ({ name, voiceURI, lang, localService: true, default: true }));
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  let isUnlocked = false;
  let isQueueing = false;
  let cancelledAt = -Infinity;
  Object.defineProperty(speechSynthesis, "speaking", { value: false, writable: true });
  speechSynthesis.getVoices = () => window.voices;
  speechSynthesis.cancel = () => {
    speechSynthesis.speaking = false;
    cancelledAt = performance.now();
  };
  speechSynthesis.speak = ({ voice, text, rate, onstart }) => {
    isUnlocked ||= ["click", "keydown"].includes(window.event?.type);
    if (!isUnlocked || !text || (speechSynthesis.speaking && !isQueueing) || performance.now() < cancelledAt + 100)
      return;
    speechSynthesis.speaking = isQueueing = true;
    queueMicrotask(() => (isQueueing = false));
    window.rate = rate;
    window.said.push(`${voice.name}: ${text}`);
    onstart?.();
  };
}
