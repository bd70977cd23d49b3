@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@import java.util.List
@param SuggestionPages.Collect page
!{List<Choice> identifiers = page.identifiers(); List<String> places = List.of("first", "second", "third", "fourth", "fifth");}
@template.parts.heading(title = "Collect suggestions", lead = "Each item that was sent is matched to one of yours. The table's settings can have this done after every send.", trail = Grid.trail(page.table()))
<form class="card card-body narrow" method="post" action="${Grid.link(page.table().key()).below("collect").url()}">
    @for(int i = 0; i < identifiers.size(); i++)
        @template.parts.select(form = page.form(), name = places.get(i), label = (i > 0 ? "Or else by" : "Match items by"), choices = identifiers, none = (i > 0 ? "Nothing" : null))
    @endfor
    @template.parts.select(page.form(), "exist", "Changes to an item that you have", List.of(new Choice("suggest", "Go to your inbox for review"), new Choice("update", "Are applied at once")))
    @template.parts.select(page.form(), "missing", "An item that you lack", List.of(new Choice("create", "Is created"), new Choice("reject", "Is rejected")))
    @template.parts.check(page.form(), "handleDeletedValues", "Clear a value that the supplier has deleted")
    <div class="actions"><button class="btn btn-primary">Collect</button></div>
</form>
