// What every page does. Templates ask for it with data- attributes, since the policy allows no inline script.
(() => {
  const byId = (id) => document.getElementById(id);
  const on = (name, listener) => document.addEventListener(name, listener);

  // Times, in the reader's zone.
  document.cookie = `crossdock-zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/console; samesite=lax`;
  const parts = { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' };
  const thisYear = new Intl.DateTimeFormat(undefined, parts);
  const otherYear = new Intl.DateTimeFormat(undefined, { ...parts, year: 'numeric' });
  const inFull = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'long' });
  htmx.onLoad((root) => root.querySelectorAll('time[datetime]').forEach((time) => {
    const at = new Date(time.dateTime);
    time.textContent = (at.getFullYear() === new Date().getFullYear() ? thisYear : otherYear).format(at);
    time.title = inFull.format(at);
  }));

  // data-confirm on a submit button says what it will do; {n} is the number of ticked rows. data-reason also asks why.
  const ticked = (form) => [...form.elements].filter((box) => box.matches('[data-row]:checked'));
  let confirmed = null;
  document.addEventListener('submit', (event) => {
    const { target: form, submitter: button } = event;
    if (!button?.dataset.confirm || confirmed === button) return;
    event.preventDefault();
    event.stopPropagation();
    const dialog = byId('confirm');
    byId('confirm-title').textContent = `${button.textContent.trim()}?`;
    byId('confirm-yes').textContent = button.textContent.trim();
    byId('confirm-text').textContent = button.dataset.confirm.replace('{n}', ticked(form).length);
    const asksWhy = 'reason' in button.dataset;
    byId('confirm-why').hidden = !asksWhy;
    byId('confirm-reason').value = '';
    byId('confirm-yes').className = `btn ${button.matches('.btn-risky, .btn-danger') ? 'btn-danger' : 'btn-primary'}`;
    dialog.returnValue = 'no';
    dialog.onclose = () => {
      if (dialog.returnValue !== 'yes') return;
      if (asksWhy) {
        form.elements.reason?.remove();
        form.append(Object.assign(document.createElement('input'), { type: 'hidden', name: 'reason', value: byId('confirm-reason').value }));
      }
      confirmed = button;
      form.requestSubmit(button);
      confirmed = null;
    };
    dialog.showModal();
  }, true);

  // Ticking rows: data-row on each box, data-all-rows on the head's, data-needs-rows on the buttons.
  on('change', ({ target }) => {
    if (target.matches('[data-row], [data-all-rows]')) {
      const controls = [...target.form.elements];
      if (target.matches('[data-all-rows]')) {
        controls.filter((box) => box.matches('[data-row]')).forEach((box) => { box.checked = target.checked; });
      }
      controls.filter((button) => button.matches('[data-needs-rows]'))
        .forEach((button) => { button.disabled = ticked(target.form).length === 0; });
    } else if (target.matches('[data-submit-on-change] select')) {
      target.form.requestSubmit();
    }
  });

  on('click', ({ target }) => {
    if (target.closest('[data-back]')) history.back();
    if (target.closest('#trouble')) byId('trouble').hidden = true;
  });

  // Loading. A form that is under way cannot be sent a second time.
  on('submit', (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.method !== 'post' || form.matches('[data-download]')) return;
    if (form.ariaBusy) return event.preventDefault();
    form.ariaBusy = 'true';
    byId('loading').hidden = false;
  });
  addEventListener('pageshow', () => {
    document.querySelectorAll('form[aria-busy]').forEach((form) => { form.ariaBusy = null; });
    byId('loading').hidden = true;
    document.querySelector('[aria-invalid=true]')?.focus();
  });

  // A live part stands still while the reader works in it, and while nobody looks.
  const isLive = (element) => element.matches('[data-live]');
  const isInUse = (part) => byId('confirm').open
    || part.querySelector('[data-row]:checked, :is(input, textarea, select):focus:not([type=checkbox]), .dropdown-menu.show, form[aria-busy]')
    || (!getSelection().isCollapsed && part.contains(getSelection().anchorNode));
  const focusable = (part) => [...part.querySelectorAll('a[href], button, input, summary, [tabindex]')];
  const nameOf = (control) => control.outerHTML.replace(/>.*/s, '');

  on('htmx:beforeRequest', (event) => {
    const part = event.detail.elt;
    if (!isLive(part)) byId('loading').hidden = false;
    else if (document.hidden || isInUse(part)) event.preventDefault();
  });
  on('htmx:beforeSwap', ({ detail }) => {
    const part = detail.target;
    if (detail.xhr.status === 422 && !detail.xhr.getResponseHeader('Crossdock-Problem')) {
      detail.shouldSwap = true;
      detail.isError = false;
    }
    if (!isLive(detail.requestConfig.elt) || !detail.shouldSwap) return;
    const fresh = new DOMParser().parseFromString(detail.serverResponse, 'text/html').getElementById(part.id)?.outerHTML;
    if (!fresh || fresh === lastSeen.get(part.id) || isInUse(part)) {
      detail.shouldSwap = false;
      return;
    }
    lastSeen.set(part.id, fresh);
    keepPlace(part);
  });
  const lastSeen = new Map([...document.querySelectorAll('[data-live]')].map((part) => [part.id, part.outerHTML]));

  // The focus, open details and scrolling outlast a refresh.
  const keepPlace = (part) => {
    const focused = part.contains(document.activeElement) && nameOf(document.activeElement);
    const open = [...part.querySelectorAll('details')].map((details) => details.open);
    const scrolled = [...part.querySelectorAll('.table-responsive')].map((box) => box.scrollLeft);
    queueMicrotask(() => {
      const fresh = byId(part.id);
      fresh.querySelectorAll('details').forEach((details, i) => { details.open = open[i] ?? details.open; });
      fresh.querySelectorAll('.table-responsive').forEach((box, i) => { box.scrollLeft = scrolled[i] ?? 0; });
      focusable(fresh).find((control) => nameOf(control) === focused)?.focus({ preventScroll: true });
    });
  };

  // Errors. The page stays as it is, and a live part keeps trying.
  let troubled = null;
  on('htmx:afterRequest', ({ detail }) => {
    const source = detail.requestConfig.elt;
    if (!isLive(source)) byId('loading').hidden = true;
    if (detail.successful && (troubled === source || !isLive(source))) byId('trouble').hidden = true;
  });
  const showTrouble = ({ detail }) => {
    const problem = detail.xhr.getResponseHeader('Crossdock-Problem');
    const text = problem ? decodeURIComponent(problem) : 'The hub does not answer. What you see may be out of date.';
    troubled = detail.requestConfig.elt;
    if (troubled.matches('.later')) {
      troubled.textContent = text;
    } else {
      byId('trouble').textContent = text;
      byId('trouble').hidden = false;
    }
  };
  on('htmx:responseError', showTrouble);
  on('htmx:sendError', showTrouble);
})();
