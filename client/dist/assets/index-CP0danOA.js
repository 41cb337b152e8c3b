import{r}from"./index-Bw2Sdgbd.js";var a=r();export{a as r};
