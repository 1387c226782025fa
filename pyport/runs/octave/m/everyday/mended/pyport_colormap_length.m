function count = pyport_colormap_length()
%PYPORT_COLORMAP_LENGTH  Without a figure a colormap has 256 rows, and in Octave 7 only 64.
count = 256;
shown = get(0, 'currentfigure');
if ~isempty(shown)
    count = rows(get(shown, 'colormap'));
end
end
