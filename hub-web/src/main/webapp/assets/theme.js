// Runs before the first paint, so that a dark page never flashes white.
(() => {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    document.documentElement.dataset.bsTheme = localStorage.getItem('theme') || (system.matches ? 'dark' : 'light');
    document.dispatchEvent(new Event('theme'));
  };
  apply();
  system.addEventListener('change', apply);
  document.addEventListener('click', (event) => {
    const choice = event.target.closest('[data-theme]');
    if (choice) {
      localStorage.setItem('theme', choice.dataset.theme);
      apply();
    }
  });
})();
