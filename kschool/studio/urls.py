from django.urls import path

from kschool.studio.views import adding, board, draft, editor, home, preview

app_name = "studio"
urlpatterns = [
    path("", home.home, name="home"),
    path("copy/", home.copy, name="copy"),
    path("import/", home.upload, name="import"),
    path("<int:pk>/", draft.overview, name="draft"),
    path("<int:pk>/add/", adding.add, name="add"),
    path("<int:pk>/arrange/", draft.arrange, name="arrange"),
    path("<int:pk>/publish/", draft.publish, name="publish"),
    path("<int:pk>/delete/", draft.delete, name="delete"),
    path("<int:pk>/import/", draft.upload, name="import"),
    path("<int:pk>/export/", draft.export, name="export"),
    path("<int:pk>/versions/<int:number>/export/", draft.export, name="export"),
    path("<int:pk>/versions/<int:number>/restore/", draft.restore, name="restore"),
    path("<int:pk>/preview-again/", preview.again, name="preview-again"),
    path("<int:pk>/preview/", preview.whole, name="preview"),
    path("<int:pk>/preview/<slug:place>/", preview.whole, name="preview"),
    path("<int:pk>/files/<str:name>/", editor.edit, name="edit"),
    path("<int:pk>/files/<str:name>/save/", editor.save, name="save"),
    path("<int:pk>/files/<str:name>/check/", editor.check, name="check"),
    path("<int:pk>/files/<str:name>/board/", board.board, name="board"),
    path("<int:pk>/files/<str:name>/board/use/", board.use, name="use-board"),
    path("<int:pk>/files/<str:name>/preview/<slug:language>/<slug:place>/", preview.part, name="preview-part"),
]
