// It runs before the page is drawn. Sent before its script has loaded, a form would reload the page and lose what was
// typed, so it is held, and `onSubmit` sends it.
document.addEventListener('submit', (event) => {
  const form = event.target;
  if (form instanceof HTMLFormElement && !form.hasAttribute('action') && !event.defaultPrevented) {
    event.preventDefault();
    form.dataset.held = 'true';
  }
});
