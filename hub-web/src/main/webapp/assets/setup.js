// The forms of definitions, which the server draws anew whenever a row or a choice changes them.
(() => {
  const isEditor = ({ target, requestConfig }) => target.id === 'editor' && requestConfig.elt.id === 'editor';
  let unfolded = new Set();
  let edited = false;

  document.addEventListener('htmx:beforeSwap', ({ detail }) => {
    if (isEditor(detail)) unfolded = new Set([...detail.target.querySelectorAll('[data-fold][open]')].map((fold) => fold.dataset.fold));
  });

  htmx.onLoad((root) => {
    root.querySelectorAll('[data-fold]').forEach((fold) => { fold.open ||= unfolded.has(fold.dataset.fold); });
    // Unlike disabled fields, these are still sent, so that a reader gets previews too.
    root.querySelectorAll('[data-read-only] :is(input, textarea)').forEach((field) => { field.readOnly = true; });
    if (root.querySelector('#unsaved')) {
      const first = root.querySelector('#editor-errors, [aria-invalid=true], .field-error:not(:empty)');
      first.scrollIntoView({ block: 'center' });
      first.focus({ preventScroll: true });
    }
  });

  // Leaving asks first, unless it is the hub that sends the reader on.
  document.addEventListener('input', ({ target }) => { edited ||= target.matches('#editor *'); });
  document.addEventListener('htmx:beforeOnLoad', ({ detail }) => { edited &&= !detail.xhr.getResponseHeader('HX-Redirect'); });
  document.addEventListener('click', ({ target }) => { edited &&= !target.closest('.save-bar a'); });
  addEventListener('beforeunload', (event) => { if (edited) event.preventDefault(); });

  // A file may be dropped anywhere on its box.
  document.addEventListener('dragover', (event) => { if (event.target.closest('.drop')) event.preventDefault(); });
  document.addEventListener('drop', (event) => {
    const input = event.target.closest('.drop')?.querySelector('input');
    if (!input) return;
    event.preventDefault();
    input.files = event.dataTransfer.files;
  });
})();
