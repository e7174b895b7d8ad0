outt: lib
