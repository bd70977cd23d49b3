@import io.crossdock.accounts.*
@import io.crossdock.web.console.Words
@param Caller caller
@template.admin.head(caller, "Roles")
@template.parts.panel(title = "What each role may do", content = @`
  @template.parts.table(label = "Roles", content = @`
    <thead><tr><th>Permission</th>@for(Role role : Role.values())<th class="text-center">${Words.of(role)}</th>@endfor</tr></thead>
    <tbody>
      @for(Permission permission : Permission.values())
        <tr>
          <th scope="row" class="fw-normal">${Words.sentence(permission.activity()).replace(".", "")}</th>
          @for(Role role : Role.values())
            <td class="text-center">
              @if(!permission.isGrantedTo(role))<span class="text-body-secondary">No</span>
              @else<span class="toned tone-good fw-semibold text-nowrap">@template.parts.icon("check-lg") ${role == Role.APPLICATION ? "Its own" : "Yes"}</span>
              @endif
            </td>
          @endfor
        </tr>
      @endfor
    </tbody>
  `)
`)
<p class="text-body-secondary">Users and API keys have the same roles. Only the admins of the account main manage accounts.</p>
