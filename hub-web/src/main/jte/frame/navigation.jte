@import io.crossdock.accounts.Caller
@import io.crossdock.web.console.Section
@param Caller caller
@param Section current
<header class="side">
  <a class="visually-hidden-focusable btn btn-primary skip" href="#main">Skip to the content</a>
  <div class="side-top">
    <a class="brand" href="/console"><img src="/assets/logo.svg" alt="" width="26" height="26">Crossdock</a>
    <button class="btn btn-default d-lg-none" type="button" data-bs-toggle="collapse" data-bs-target="#menu" aria-controls="menu" aria-expanded="false">@template.parts.icon("list") Menu</button>
  </div>
  <div class="collapse side-menu" id="menu">
    <nav aria-label="Main">
      @for(Section section : Section.visibleTo(caller))
        <a href="${section.link().url()}" aria-current="${section == current ? "page" : null}">@template.parts.icon(section.icon())${section.label()}</a>
      @endfor
    </nav>
    <div class="dropup">
      <button class="user" id="user" type="button" data-bs-toggle="dropdown" aria-expanded="false">
        <span class="avatar" aria-hidden="true">${caller.name().substring(0, 1)}</span>
        <span class="text-truncate"><strong>${caller.name()}</strong><br><small>${caller.role().toString()} at ${caller.account()}</small></span>
      </button>
      <div class="dropdown-menu shadow-sm w-100">
        <button class="dropdown-item" type="button" data-theme="light">@template.parts.icon("sun") Light</button>
        <button class="dropdown-item" type="button" data-theme="dark">@template.parts.icon("moon") Dark</button>
        <button class="dropdown-item" type="button" data-theme="">@template.parts.icon("circle-half") Like the system</button>
        <hr class="dropdown-divider">
        <a class="dropdown-item" href="/console/password">@template.parts.icon("key") Change password</a>
        <form method="post" action="/console/logout"><button class="dropdown-item">@template.parts.icon("box-arrow-right") Log out</button></form>
      </div>
    </div>
  </div>
</header>
