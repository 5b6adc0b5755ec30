// Part of the service worker: what is shared to the installed app is left where the page will look.
globalThis.addEventListener('fetch', (event) => {
  const { caches, registration } = globalThis;
  const { method, url } = event.request;
  if (method !== 'POST' || url !== `${registration.scope}share`) return;
  const keep = async (form) => {
    const cache = await caches.open('shared');
    const files = form.getAll('files');
    const parts = files.length > 0 ? files : [`${form.get('text')}\n${form.get('url')}`];
    await Promise.all(parts.map((part, index) => cache.put(`share/${index}`, new Response(part))));
    return Response.redirect(`${registration.scope}#/import`, 303);
  };
  event.respondWith(event.request.formData().then(keep));
});
