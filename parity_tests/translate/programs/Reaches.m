classdef Reaches
    properties (Constant)
        NEAR = pi / 2;
        FAR = [1, 2] * pi;
    end
end
