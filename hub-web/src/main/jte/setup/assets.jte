<link rel="stylesheet" href="/assets/setup.css">
<script src="/assets/setup.js" defer></script>
