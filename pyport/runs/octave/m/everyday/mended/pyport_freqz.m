function [h, w] = pyport_freqz(varargin)
%PYPORT_FREQZ  Without outputs it draws the very points that it would return; Octave adds one.
if nargout > 0
    [h, w] = freqz(varargin{:});
    return
end
[response, frequencies] = freqz(varargin{:});
unit = 'Frequency (Hz)';
if nnz(~cellfun('isclass', varargin, 'char')) < 4
    unit = 'Normalized Frequency (\times\pi rad/sample)';
    frequencies = frequencies / pi;
end
curves = {20 * log10(abs(response)), 'Magnitude (dB)'
          rad2deg(unwrap(angle(response))), 'Phase (degrees)'};
for row = 1:2
    subplot(2, 1, row);
    plot(frequencies, curves{row, 1});
    grid('on');
    xlabel(unit);
    ylabel(curves{row, 2});
end
end
