// In a test's tab: see shared_worker.py. The service worker and persistence have tests of their own.
window.Worker = class {
  #socket = new WebSocket(`ws://${location.host}/tab`);
  #sending = new Promise((opened) => (this.#socket.onopen = opened));

  constructor() {
    this.#socket.onmessage = ({ data }) => this.onmessage({ data: JSON.parse(data) });
  }

  postMessage({ request, content }) {
    if (!request) return;
    this.#sending = this.#sending.then(async () => {
      const bytes = content && new Uint8Array(await content.arrayBuffer()).toBase64();
      this.#socket.send(JSON.stringify({ request, bytes }));
    });
  }

  terminate() {
    this.#socket.close();
  }
};
delete Navigator.prototype.serviceWorker;
if (navigator.storage) navigator.storage.persist = async () => true;

// A test fills the store behind the page's back, so the page must not guess its first screen.
const fetchFile = fetch;
window.fetch = (url, options) => (String(url).endsWith("welcome.json") ? Promise.reject() : fetchFile(url, options));
if (location.host) for (const key of Object.keys(localStorage)) if (/ (welcome|view) \d+$/.test(key)) localStorage.removeItem(key);
