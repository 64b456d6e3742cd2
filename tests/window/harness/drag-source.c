/* drag-source PATH: a window that PATH can be dragged out of, as from a file manager. */

#include <gtk/gtk.h>

static void give_uri(GtkWidget *window, GdkDragContext *drag, GtkSelectionData *selection,
                     guint info, guint time, gpointer uri) {
  gtk_selection_data_set_uris(selection, (char *[]){uri, NULL});
}

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  gtk_window_set_title(GTK_WINDOW(window), "drag source");
  gtk_drag_source_set(window, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(window);
  g_signal_connect(window, "drag-data-get", G_CALLBACK(give_uri),
                   g_filename_to_uri(argv[1], NULL, NULL));
  gtk_widget_show(window);
  gtk_main();
}
