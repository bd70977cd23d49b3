@import io.crossdock.web.console.setup.Kind
@param Kind kind
@param String name
<form hx-post="${kind.link(name).below("remove").url()}">
    <button class="btn btn-risky" data-confirm="This removes the ${kind.noun()} ${name}. ${kind.consequence()}">Remove</button>
</form>
