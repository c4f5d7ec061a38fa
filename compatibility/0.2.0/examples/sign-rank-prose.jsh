Embedding complex = Stars.complex(3);
Embedding real = Stars.real(3);
assertThat(TrigonometricForm.of(real, 1).graph(1)).isNotNull();
assertThat(NearCoincidence.of(Math.sqrt(2), Math.sqrt(3), 1e-5)).isNotNull();
