/** A service worker that only answers a tap on a notification. It controls no page, and sees no request. */

const notifier = /** @type {any} */ (self);

notifier.addEventListener("notificationclick", (/** @type {any} */ event) => {
  const table = Number(event.notification.data);
  event.notification.close();
  async function show() {
    const [page] = await notifier.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (!page) return notifier.clients.openWindow(`../../#/game/${table}`);
    page.postMessage({ table });
    return page.focus();
  }
  event.waitUntil(show());
});
