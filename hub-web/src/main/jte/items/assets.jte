@template.setup.assets()
<link rel="stylesheet" href="/assets/items.css">
