@import io.crossdock.web.console.setup.*
@param String topic
<div class="tiles">
    @for(ConnectionType type : ConnectionType.values())
        @template.setup.tile(Kind.CONNECTIONS.newOne().with("type", type.key()).with("topic", topic), type.icon(), type.title(), type.about())
    @endfor
</div>
