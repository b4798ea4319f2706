"""PDFs: `pack_pdfs` puts a pack on paper, and `document` is what any page is drawn with."""
