@import io.crossdock.web.console.Words
@import io.crossdock.web.console.events.RecordPages
@param RecordPages.Preview page
@template.parts.empty(icon = "file-earmark", title = "No data", text = Words.sentence(page.absence()))
